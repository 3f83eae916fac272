// A phone of 360 by 640 in real Chromium, and the checks that every state of the page must pass.
// It reads SHOTS, a folder for a picture of each new state; WIDTH, in pixels; and PATIENCE, in seconds.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import axe from "axe-core";
import { chromium } from "playwright-core";

const checked = new Set();

export function openBrowser() {
  const executablePath =
    process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
  const args = ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--disable-component-update"];
  return chromium.launch({ executablePath, args });
}

/** @param {import("playwright-core").Browser} browser @param {string} link */
export async function openPhone(browser, link) {
  const width = Number(process.env.WIDTH ?? 360);
  const isMobile = width < 600;
  const viewport = { width, height: 640 };
  const context = await browser.newContext({ viewport, isMobile, hasTouch: true });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 120) * 1000);
  const page = await context.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  page.on("console", (line) => assert.doesNotMatch(line.text(), /Content Security Policy/));
  page.on("request", (asked) => assert.equal(new URL(asked.url()).host, new URL(link).host));
  await page.goto(link);
  return page;
}

/** @param {import("playwright-core").Page} page @param {string} name */
export async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Join the climb" }).tap();
  await page.getByLabel("Your name").waitFor({ state: "detached" });
}

/** Checks a state the first time that it is met. @param {import("playwright-core").Page} page @param {string} state */
export async function check(page, state) {
  if (checked.has(state)) return;
  checked.add(state);
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${state}.png` });
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - screen.width);
  assert.ok(overflow <= 0, `${state} is wider than the screen`);
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run()");
  const faults = violations.map((fault) => `${fault.id}: ${fault.nodes[0].html}`);
  assert.deepEqual(faults, [], state);
}
