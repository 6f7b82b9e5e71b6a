// Makes the packages and installs them in empty folders. That takes two release builds, and the registries.
import { ensurePackages } from "./setup/packages.js";
import { run } from "./shell.js";

ensurePackages();
run("node", "--test", "--test-reporter=spec", "tests/packages/install.test.js");
