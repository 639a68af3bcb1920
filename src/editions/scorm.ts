import { strToU8, zipSync } from 'fflate';
import { hashOf, hex } from '../core/hash';
import { assignmentPage, escaped, NOTICES, type PageOrder, type ReadFile } from './page';

/** A platform keeps 4,096 characters for a pupil, and his try needs one for each word and a few more. */
export const MOST_ON_PLATFORM = 4000;
export const MANIFEST = 'imsmanifest.xml';
/** Begins the identifier of every package that is made here. */
export const MAKER = 'hangman-';

function manifestOf({ title, link }: PageOrder): string {
  const heading = `<title>${escaped(title)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${MAKER}${hex(hashOf(link))}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      ${heading}
      <item identifier="assignment" identifierref="page" isvisible="true">
        ${heading}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="${NOTICES}"/>
    </resource>
  </resources>
</manifest>
`;
}

/** A SCORM 1.2 package. The caller refuses more than `MOST_ON_PLATFORM` words. */
export async function scormPackage(order: PageOrder, read: ReadFile): Promise<Uint8Array<ArrayBuffer>> {
  return zipSync({
    [MANIFEST]: strToU8(manifestOf(order)),
    'index.html': strToU8(await assignmentPage(order, true, read)),
    [NOTICES]: await read(NOTICES),
  });
}
