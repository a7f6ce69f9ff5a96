import { afterEach } from "vitest";
import { cleanUp } from "./terminal.js";

afterEach(cleanUp);
