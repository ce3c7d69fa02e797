import { LAUNCH } from "./tests/player.js";

export default {
  testDir: "tests",
  outputDir: "../../target/web/test-results",
  reporter: "list",
  timeout: 180_000,
  fullyParallel: true,
  workers: 2,
  use: { launchOptions: LAUNCH, reducedMotion: "reduce", timezoneId: "UTC", actionTimeout: 30_000 },
};
