/**
 * What players read: messages by key, rendered in each reader's language. Rendering is safe on any
 * thread; loading a catalog reads files, so it runs off the tick.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.common.text;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
