/** What players shoot and throw, and what it does where it lands. On the tick. */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.minestom.projectile;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
