import { OBSTACLES, PLACES, testObstacle } from "./data-folder.js";

for (const obstacle of OBSTACLES) for (const place of PLACES) testObstacle(obstacle, place);
