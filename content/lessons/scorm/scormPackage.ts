/** A lesson as a SCORM 1.2 package: a manifest, and a page that frames the hosted lesson. */
import { strToU8, zipSync } from 'fflate';
import { LAUNCHER } from './launcher';

/** The most that a manifest's title holds. */
const LONGEST_TITLE = 200;

const escaped = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const manifest = (id: string, title: string) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="playtrace-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="lesson">
    <organization identifier="lesson">
      <title>${escaped(title)}</title>
      <item identifier="activities" identifierref="launcher">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="launcher" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="launcher.js"/>
    </resource>
  </resources>
</manifest>
`;

const page = (title: string, link: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>
  body { display: flex; flex-direction: column; height: 100vh; margin: 0; font-family: sans-serif; }
  p { margin: 0.5rem; }
  iframe { flex: 1; border: 0; }
</style>
<p role="alert" hidden></p>
<iframe title="${escaped(title)}" data-lesson="${escaped(link)}" allow="clipboard-write; fullscreen"></iframe>
<script src="launcher.js"></script>
</html>
`;

/** `link` is the lesson's whole address. */
export const scormPackage = ({ id, title }: { id: string; title: string }, link: string) =>
  zipSync({
    'imsmanifest.xml': strToU8(manifest(id, [...title].slice(0, LONGEST_TITLE).join(''))),
    'index.html': strToU8(page(title, link)),
    'launcher.js': strToU8(LAUNCHER),
  });
