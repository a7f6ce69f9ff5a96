import { testReasons } from "../../test/reasons.js";

testReasons({ games: 1000, each: 50 });
