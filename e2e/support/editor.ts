import { expect, type Page } from '@playwright/test';

/** The lines that Monaco has drawn, with the messages at their ends. */
export const editorLines = (page: Page) => page.locator('.monaco-editor .view-lines');

/** Puts the cursor at the end of the text in the real Monaco. */
export async function focusEditor(page: Page) {
  await editorLines(page).click({ position: { x: 4, y: 14 } });
  await expect(page.locator('.monaco-editor textarea.inputarea')).toBeFocused();
  await page.keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowDown' : 'Control+End');
}

export async function typeInEditor(page: Page, text: string) {
  await focusEditor(page);
  await page.keyboard.type(text);
}

/** Pastes into whatever has the focus. Long text is made in the page, by repeating. */
export function paste(page: Page, text: string, times = 1) {
  return page.evaluate(
    ([text, times]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text.repeat(times));
      const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
      document.activeElement?.dispatchEvent(event);
    },
    [text, times] as const,
  );
}
