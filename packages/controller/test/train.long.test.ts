import { PLAYBOOK } from "@poker-dice/coach";
import { testLookAlikes, testSittings } from "./trainee.js";

testSittings(PLAYBOOK);
testLookAlikes(PLAYBOOK.slice(2, 6));
