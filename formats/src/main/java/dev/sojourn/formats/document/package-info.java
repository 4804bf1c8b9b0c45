/**
 * JSON and YAML as people write them: tolerant of spelling, strict about meaning, and reporting
 * every mistake at once with its place. Reading touches the disk, so it never runs on a tick
 * thread.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.formats.document;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
