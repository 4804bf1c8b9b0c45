/** Items in inventories, in menus, in use and on the ground. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.item;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
