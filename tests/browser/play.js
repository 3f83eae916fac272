// node play.js LINK PHONES: joins with so many phones, and taps through a whole game on each.

import assert from "node:assert/strict";
import { errors } from "playwright-core";
import { check, join, openBrowser, openPhone } from "./phone.js";

const NAMES = ["<script>x()</script>", "Жанна", "שרה", "Ada", "Ben", "Cy"];
/** What to tap, as the page allows. Each list is gone round, so that every kind of move is made. */
const CHOICES = [
  ["climb"],
  ["share-0", "share-1", "share-2", "share-3", "share-4", "share-5"],
  ["accept", "decline"],
  ["claim", "invite", "insist", "quiet", "claim"],
];

const [link, count] = process.argv.slice(2);
const browser = await openBrowser();
const pages = [];
for (const name of NAMES.slice(0, Number(count))) {
  const page = await openPhone(browser, link);
  await page.locator(".colours label").last().tap();
  await check(page, "joining");
  await join(page, name);
  pages.push(page);
  if (pages.length < Number(count)) await check(page, "lobby");
}
await Promise.all(pages.map(play));
await browser.close();

/** @param {import("playwright-core").Page} page @param {number} first */
async function play(page, first) {
  for (let turn = first; ; ) {
    await page.locator("form:not(.sending) #prompt").waitFor();
    const before = await page.locator("#controls").innerHTML();
    const heading = await page.locator("h1").innerText();
    const ids = await page.evaluate(() =>
      [...document.querySelectorAll("#controls button")].map((button) => button.id),
    );
    const kinds = [...new Set(ids.map((id) => id.replace(/-\d/, "")))];
    const prompt = await page.locator("#prompt").innerText();
    const isResult = heading === "The final count";
    await check(page, isResult ? "results" : kinds.join("-") || prompt.replace(/\W.*/s, ""));
    if (isResult) return assert.match(await page.locator("#announcer").innerText(), /wins|share/);

    const open = CHOICES.map((list) => list.filter((id) => ids.includes(id) || kinds.includes(id)));
    const choices = open.find((list) => list.length > 0);
    const isDieDue = ids.includes("pick") && (prompt.startsWith("Where") || turn % 7 === 6);
    const choice = choices?.[turn % choices.length] ?? (isDieDue ? "pick" : undefined);
    try {
      if (choice) await tap(page, choice, turn++);
    } catch (error) {
      // Another seat's move may take a button away as it is about to be tapped.
      if (error instanceof errors.TimeoutError) continue;
      throw error;
    }
    await page.waitForFunction((old) => document.getElementById("controls")?.innerHTML !== old, before);
  }
}

/** @param {import("playwright-core").Page} page @param {string} id @param {number} turn */
async function tap(page, id, turn) {
  const soon = { timeout: 5000 };
  if (id === "invite") await page.getByText("Invite…").tap(soon);
  const button = page.locator(id === "invite" ? "[id^=invite-]" : `#${id}`).first();
  const moves = JSON.parse((await button.getAttribute("data-moves", soon)) ?? "[{}]");
  // The first two spots, so that squirrels often meet.
  const { location } = moves[turn % Math.min(2, moves.length)];
  // Its lower part may lie under the invitations.
  if (location) await page.locator(".spot").nth(location - 1).tap({ position: { x: 20, y: 20 }, ...soon });
  if (location) await check(page, `chosen-to-${id}`);
  await button.tap(soon);
}
