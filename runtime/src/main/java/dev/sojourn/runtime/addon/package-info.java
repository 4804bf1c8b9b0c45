/** Finding add-ons and letting them register, before any config is read. Never on a tick thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.runtime.addon;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
