package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.HeightRange;
import dev.sojourn.formats.block.WorldEnvironment;
import java.util.Objects;
import net.kyori.adventure.key.Key;
import net.minestom.server.MinecraftServer;
import net.minestom.server.ServerProcess;
import net.minestom.server.color.Color;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.world.DimensionType;
import net.minestom.server.world.attribute.EnvironmentAttribute;

/** Chooses or registers the dimension types that are sent to clients. */
final class DimensionTypeFactory {
  private static final Key VOID = Key.key("sojourn", "void");

  private DimensionTypeFactory() {}

  static RegistryKey<DimensionType> of(WorldEnvironment environment) {
    return switch (environment) {
      case OVERWORLD -> DimensionType.OVERWORLD;
      case NETHER -> DimensionType.THE_NETHER;
      case END -> DimensionType.THE_END;
    };
  }

  /** Gives the game's own type another height, in place, as a datapack does. */
  static RegistryKey<DimensionType> resized(
      ServerProcess process, WorldEnvironment environment, HeightRange height) {
    RegistryKey<DimensionType> key = of(environment);
    if (height.equals(HeightRange.usualIn(environment))) {
      return key;
    }
    DimensionType type =
        DimensionType.builder(Objects.requireNonNull(process.dimensionType().get(key)))
            .minY(height.minY())
            .height(height.height())
            .logicalHeight(height.height())
            .build();
    return process.dimensionType().register(key.key(), type);
  }

  /** No sky and no time of day. A room without a lamp is dim, a little lighter than the Nether. */
  static RegistryKey<DimensionType> ofVoid(ServerProcess process) {
    RegistryKey<DimensionType> registered = process.dimensionType().getKey(VOID);
    if (registered != null) {
      return registered;
    }
    if (MinecraftServer.isStarted()) {
      return DimensionType.OVERWORLD; // It is too late to tell clients of a new type.
    }
    DimensionType type =
        DimensionType.builder()
            .minY(VoidWorldChunkSource.ENVIRONMENT.minY())
            .height(VoidWorldChunkSource.ENVIRONMENT.height())
            .logicalHeight(VoidWorldChunkSource.ENVIRONMENT.height())
            .fixedTime(true)
            .skylight(false)
            .skybox(DimensionType.Skybox.NONE)
            .ambientLight(0.15f)
            .setAttribute(EnvironmentAttribute.AMBIENT_LIGHT_COLOR, new Color(0x38363c))
            .setAttribute(EnvironmentAttribute.SKY_LIGHT_FACTOR, 0f)
            .build();
    return process.dimensionType().register(VOID, type);
  }
}
