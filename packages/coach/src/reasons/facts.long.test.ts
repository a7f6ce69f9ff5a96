import { testFacts } from "../../test/facts.js";

testFacts({ games: 1000, each: 150 });
