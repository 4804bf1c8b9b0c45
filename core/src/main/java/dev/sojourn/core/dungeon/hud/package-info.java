/** What members are shown and told about their runs. It decides nothing. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.core.dungeon.hud;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
