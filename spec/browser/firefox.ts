import type { Browser, BrowserContextOptions } from "playwright-core";
import { launch } from "puppeteer-core";
import { findProgram } from "../../bench/browser/chromium.js";

/**
 * Starts the Firefox that FIREFOX names, or else the one on PATH, over WebDriver BiDi. Playwright drives only its own
 * build, so Puppeteer stands in for the part of it that the tests use. `skip` ends a test that needs Chromium's tools.
 */
export async function launchFirefox(skip: (note: string) => never): Promise<Browser> {
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
  });

  async function newPage({ viewport, deviceScaleFactor }: BrowserContextOptions) {
    const page = await browser.newPage();
    await page.setViewport({ ...viewport, deviceScaleFactor });
    const { mouse, keyboard } = page;
    const press = keyboard.press.bind(keyboard);
    Object.assign(keyboard, { press: (key) => press(key === "Space" ? " " : key) });
    const wheel = mouse.wheel.bind(mouse);
    Object.assign(mouse, { wheel: (deltaX, deltaY) => wheel({ deltaX, deltaY }) });
    return Object.assign(page, {
      addInitScript: (script) => page.evaluateOnNewDocument(script),
      context: () => skip("needs the DevTools protocol"),
      requestGC: () => skip("needs to collect garbage"),
    });
  }

  return { newPage, close: () => browser.close() } as unknown as Browser;
}
