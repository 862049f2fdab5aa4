/** Reads a sub-path however it was typed: "games", "/games/" and a whole address all work. */
export function parseBasePath(typed: string): string {
  const names = typed
    .trim()
    .replace(/^https?:\/\/[^/]*/i, '')
    .split('/')
    .filter(Boolean);
  if (!names.every((name) => /^[\w~.-]+$/.test(name) && !/^\.+$/.test(name))) {
    throw new Error(
      `"${typed}" cannot be the site's sub-path. Use letters, digits and - _ . ~ between slashes, such as /computing/playtrace.`,
    );
  }
  return names.map((name) => `/${name}`).join('');
}
