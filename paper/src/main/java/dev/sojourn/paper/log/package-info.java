/** Our own copy of SLF4J, into the plugin's logger. Any thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.paper.log;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
