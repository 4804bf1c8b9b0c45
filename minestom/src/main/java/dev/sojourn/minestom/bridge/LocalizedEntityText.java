package dev.sojourn.minestom.bridge;

import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.platform.Message;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import net.kyori.adventure.text.Component;
import net.minestom.server.ServerProcess;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Metadata;
import net.minestom.server.entity.MetadataDef;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.PlayerSettingsChangeEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.network.packet.server.play.EntityMetaDataPacket;
import net.minestom.server.tag.Tag;

/**
 * Sends the text on entities to each viewer in their own language. An entity with such text calls
 * {@link #send} for each new viewer.
 */
public final class LocalizedEntityText extends EventListenerGroup {
  private static final Tag<Function<Locale, EntityMetaDataPacket>> TEXT =
      Tag.Transient("sojourn:localized_text");

  private final MessageRenderer messages;

  public LocalizedEntityText(ServerProcess process, MessageRenderer messages) {
    super(process, "entity-text");
    this.messages = messages;
    on(PlayerSettingsChangeEvent.class, event -> resend(event.getPlayer()));
  }

  /** Sets the text of a text display that has no viewers yet. */
  public void setText(Entity display, Message text) {
    set(display, MetadataDef.TextDisplay.TEXT.index(), text, Metadata::Component);
  }

  /** Sets the name over the head of an entity that has no viewers yet. */
  public void setName(Entity entity, Message name) {
    set(entity, MetadataDef.CUSTOM_NAME.index(), name, Metadata::OptComponent);
  }

  /** Does nothing for an entity that has no such text. */
  public static void send(Entity entity, Player viewer) {
    Function<Locale, EntityMetaDataPacket> text = entity.getTag(TEXT);
    if (text != null) {
      viewer.sendPacket(text.apply(Objects.requireNonNullElse(viewer.getLocale(), Locale.US)));
    }
  }

  private void set(
      Entity entity, int field, Message text, Function<Component, Metadata.Entry<?>> encode) {
    entity.setTag(
        TEXT,
        locale ->
            new EntityMetaDataPacket(
                entity.getEntityId(), Map.of(field, encode.apply(messages.render(text, locale)))));
  }

  private static void resend(Player viewer) {
    Instance instance = viewer.getInstance();
    if (instance != null) {
      instance.getEntities().stream()
          .filter(entity -> entity.hasTag(TEXT) && entity.isViewer(viewer))
          .forEach(entity -> send(entity, viewer));
    }
  }
}
