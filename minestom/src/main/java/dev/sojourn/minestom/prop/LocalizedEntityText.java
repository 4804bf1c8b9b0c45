package dev.sojourn.minestom.prop;

import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.ResourceHandle;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import net.kyori.adventure.text.Component;
import net.minestom.server.ServerProcess;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Metadata;
import net.minestom.server.entity.MetadataDef;
import net.minestom.server.event.player.PlayerSettingsChangeEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.network.packet.server.play.EntityMetaDataPacket;

/** Sends the text on entities to each viewer in their own language. */
public final class LocalizedEntityText implements ResourceHandle {
  private final MessageRenderer messages;
  private final EventListenerGroup listeners;

  /** An entity with such text. It calls {@link #sendLocalizedText} for each new viewer. */
  public interface HasLocalizedText {
    void sendLocalizedText(net.minestom.server.entity.Player viewer);
  }

  public LocalizedEntityText(ServerProcess process, MessageRenderer messages) {
    this.messages = messages;
    this.listeners =
        EventListenerGroup.of(process, "captions")
            .on(PlayerSettingsChangeEvent.class, LocalizedEntityText::translate);
  }

  /** Sets the text of a text display, for one viewer. */
  void showText(Entity display, Message text, net.minestom.server.entity.Player viewer) {
    send(display, MetadataDef.TextDisplay.TEXT, Metadata.Component(render(text, viewer)), viewer);
  }

  /** Sets the name over an entity's head, for one viewer. */
  public void showName(Entity entity, Message name, net.minestom.server.entity.Player viewer) {
    send(entity, MetadataDef.CUSTOM_NAME, Metadata.OptComponent(render(name, viewer)), viewer);
  }

  @Override
  public void close() {
    listeners.close();
  }

  private Component render(Message text, net.minestom.server.entity.Player viewer) {
    return messages.render(text, Objects.requireNonNullElse(viewer.getLocale(), Locale.US));
  }

  private static void send(
      Entity entity,
      MetadataDef.Entry<?> field,
      Metadata.Entry<?> value,
      net.minestom.server.entity.Player viewer) {
    viewer.sendPacket(new EntityMetaDataPacket(entity.getEntityId(), Map.of(field.index(), value)));
  }

  private static void translate(PlayerSettingsChangeEvent event) {
    Instance instance = event.getPlayer().getInstance();
    if (instance == null) {
      return;
    }
    for (Entity entity : instance.getEntities()) {
      if (entity instanceof HasLocalizedText hasLocalizedText
          && entity.isViewer(event.getPlayer())) {
        hasLocalizedText.sendLocalizedText(event.getPlayer());
      }
    }
  }
}
