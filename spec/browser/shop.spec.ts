import { expect, test } from "vitest";
import { ITEMS } from "../../examples/shop/catalogue.js";
import { useBrowser } from "./harness.js";

const open = useBrowser();

async function openShop(viewport) {
  const { page } = await open("examples/shop/index.html", { viewport });
  await page.locator(".ware").first().waitFor();
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  return { page, keys, focused: page.locator(":focus") };
}

test("the arrow keys walk down the wares, and Enter puts one first on the belt", async () => {
  const { page, keys, focused } = await openShop({ width: 390, height: 760 });
  await page.getByRole("combobox", { name: "Sortierung" }).focus();
  await keys(...Array(12).fill("ArrowDown"));
  const name = await focused.getAttribute("aria-label");
  expect(name).toBe(`${ITEMS[11 * 3 + 2].name} kaufen`);
  const { y, height } = await focused.boundingBox();
  expect(y + height).toBeCloseTo(748, 0);
  expect(await page.locator(".ware").count()).toBeLessThan(20);

  await keys("Enter");
  const slot = page.getByRole("button", { name: name.replace(" kaufen", ""), exact: true });
  await expect.poll(async () => Math.round((await slot.boundingBox()).x)).toBe(12);

  await page.getByRole("button", { name: "Weiter" }).click();
  await expect.poll(async () => (await page.locator(".offer").nth(1).boundingBox()).x).toBe(12);
});

test("a slider is dragged, and the last dropdown opens upwards", async () => {
  const { page, keys, focused } = await openShop({ width: 844, height: 390 });
  await page.getByRole("tab", { name: "Einstellungen" }).click();
  const slider = page.getByRole("slider", { name: "Musik" });
  const track = await slider.boundingBox();
  await slider.hover();
  await page.mouse.down();
  await page.mouse.move(track.x + 0.2 * track.width, track.y - 50);
  await page.mouse.up();
  expect(await slider.getAttribute("aria-valuenow")).toBe("20");

  await keys(...Array(7).fill("ArrowDown"), "Enter");
  const face = page.getByRole("combobox", { name: "Schattenqualität" });
  const menu = await page.getByRole("listbox").boundingBox();
  expect(menu.y + menu.height + 6).toBeCloseTo((await face.boundingBox()).y, 0);
  expect(await focused.textContent()).toBe("Ausgewogen");
  await page.getByRole("option", { name: "Hoch" }).click();
  expect(await focused.getAttribute("aria-label")).toBe("Schattenqualität");
  expect(await face.textContent()).toBe("Hoch");
  expect(await page.getByRole("listbox").count()).toBe(0);
});
