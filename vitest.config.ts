import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{js,ts}"],
    // Only a guard against hangs: no test is about speed, and a busy machine should not fail one.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
