// node come-and-go.js GAME: hosts a table, and has a phone lose its page, its network and its host.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { check, join, openBrowser, openPhone } from "./phone.js";

const home = mkdtempSync(`${tmpdir()}/scurry-up-`);
process.on("exit", () => rmSync(home, { recursive: true, force: true }));

/** @param {string[]} args */
async function host(...args) {
  const env = { ...process.env, SCURRY_UP_HOME: home };
  const child = spawn(process.argv[2], ["host", "--json", ...args], { env });
  process.prependListener("exit", () => child.kill("SIGKILL"));
  const [line] = await once(child.stdout, "data");
  return { child, link: JSON.parse(line).link };
}

const first = await host("--seats", "guest,guest,easy,easy", "--no-talk", "--listen", "127.0.0.1:0");
const browser = await openBrowser();
const ada = await openPhone(browser, `${first.link.toLowerCase()}/`);
await ada.getByRole("button", { name: "Join the climb" }).tap();
await ada.getByText("Type a name").waitFor();
await join(ada, "Ada");
const ben = await openPhone(browser, first.link);
await join(ben, "Ben");

const latecomer = await openPhone(browser, first.link);
await latecomer.locator("#prompt").getByText("Every seat is taken").waitFor();
await check(latecomer, "full");
const lost = await openPhone(browser, `${first.link}X`);
await lost.getByText("There is no table at this address").waitFor();
await check(lost, "wrong-code");

await ada.getByRole("button", { name: "Tail up!" }).tap();
await ada.getByText("Tap a spot first.").waitFor();
await ada.getByRole("button", { name: "Hint" }).tap();
await ada.getByText("Most often spot").waitFor();
await check(ada, "hint");

// By keys alone, as with a screen reader.
await ada.getByRole("radio", { name: /^Spot 1/ }).focus();
await ada.keyboard.press("ArrowRight");
await ada.getByRole("button", { name: "Tail up!" }).press("Enter");
await ada.locator("#announcer").getByText("Waiting for Ben.").waitFor({ state: "attached" });
assert.equal(await ada.evaluate(() => document.activeElement?.id), "prompt");
assert.equal(await ada.locator(":checked").count(), 0, "the die is under its hand");

await ben.getByRole("button", { name: "Glare" }).tap();
await ada.locator("#announcer").getByText("Ben: ").waitFor({ state: "attached" });
await ben.locator("#exchange li").nth(1).scrollIntoViewIfNeeded();
await check(ben, "reacted");

// As behind a proxy, a stranger has the guests' address, and uses up its guesses.
while ((await fetch(`${first.link}X`)).status !== 429);
await ada.reload();
await ada.getByText("Peek").tap();
await ada.getByAltText("Your die shows 2.").waitFor();
await check(ada, "peeking");

first.child.kill("SIGKILL");
await ada.getByText("The host cannot be reached").waitFor();
await check(ada, "host-gone");
await ben.context().setOffline(true);
await ben.locator(".spot").nth(2).tap();
await ben.getByRole("button", { name: "Tail up!" }).tap();
const second = await host("--resume");
await ada.getByText("The host cannot be reached").waitFor({ state: "hidden" });
await ben.context().setOffline(false);
await ada.locator("#announcer").getByText("Ben goes to 3.").waitFor({ state: "attached" });

second.child.stdin.write("bot 1\ntimer 600\n");
second.child.stdin.write("free 2\n");
await ben.getByText("You have no seat at this table").waitFor();
await ben.getByLabel("Your name").waitFor();
await check(ben, "freed");
await join(latecomer, "Cy");
await ada.reload();
await ada.locator("#prompt").getByText("A bot is playing your seat").waitFor();
await check(ada, "bot-plays");
await latecomer.getByText("a bot chooses for you").waitFor();
await check(latecomer, "timer");

await browser.close();
process.exit();
