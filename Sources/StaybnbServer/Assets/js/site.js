// What every page does.

import "./cards/gallery.js";
import "./cards/pictures.js";
import "./shared/dialogs.js";
import "./wishlist/hearts.js";
