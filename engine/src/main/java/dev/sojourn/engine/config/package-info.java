/** The folder that holds an owner's files. It touches the disk, so never on a tick thread. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.engine.config;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
