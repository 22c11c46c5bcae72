// What every page's head tells scripts. ScriptData.swift writes it.

import { find } from "./dom.js";

/**
 * @type {{
 *   filters: string[],
 *   inconclusiveOnRetry: number[],
 *   noTerms: string,
 *   sentences: Record<string, string>,
 * }}
 */
export const serverData = JSON.parse(find("meta[name=staybnb]", HTMLMetaElement).content);
