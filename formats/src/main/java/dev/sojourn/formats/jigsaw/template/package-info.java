/**
 * Structure templates, their .nbt form, and how they turn. A built template is immutable and safe
 * on any thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.jigsaw.template;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
