package dev.sojourn.minestom.world;

import dev.sojourn.core.platform.World;
import net.minestom.server.instance.Instance;

/** A world that an instance shows, whether Sojourn opened it or its host did. Any thread. */
public sealed interface InstanceWorld extends World permits MinestomWorld, HostWorld {
  Instance instance();
}
