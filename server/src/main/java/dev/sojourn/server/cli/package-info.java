/**
 * The command line: one class for each command. Results go to standard output, and all else to
 * standard error.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.server.cli;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
