// Proposes the browser's time zone, where none has been chosen.

import { find } from "../shared/dom.js";

const zones = find("[name=timeZone]", HTMLSelectElement);
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

if (!zones.value) {
  // Browsers know some zones by an older name, which the server takes too.
  if (![...zones.options].some((option) => option.value === timeZone)) {
    zones.add(new Option(timeZone));
  }
  zones.value = timeZone;
}
