/** FNV-1a: enough to notice damage, and no defence against forgery. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
