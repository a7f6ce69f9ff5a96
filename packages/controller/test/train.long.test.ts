import { PLAYBOOK } from "@poker-dice/coach";
import { testLookAlikes, testDrills } from "./trainee.js";

testDrills(PLAYBOOK);
testLookAlikes(PLAYBOOK.slice(2, 6));
