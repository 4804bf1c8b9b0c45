package dev.sojourn.rtp.config;

import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.NamespacedId;
import java.util.Optional;

/** What a player sees and hears on landing. */
public record ArrivalEffectsConfig(
    @Default("true") boolean title,
    boolean actionBar,
    @Doc("A sound of the game or of a resource pack, or none.")
        @NamespacedId
        @Default("entity.enderman.teleport")
        Optional<String> sound) {
  public ArrivalEffectsConfig {
    sound = sound.filter(id -> !id.equals("minecraft:none"));
  }
}
