package dev.sojourn.minestom.prop;

import dev.sojourn.platform.Message;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.metadata.display.AbstractDisplayMeta;
import net.minestom.server.entity.metadata.display.TextDisplayMeta;

/** Floating text that faces each viewer, in their language. */
final class TextLabelEntity extends PropDisplayEntity
    implements LocalizedEntityText.HasLocalizedText {
  private final Message text;
  private final LocalizedEntityText entityText;

  TextLabelEntity(Message text, LocalizedEntityText entityText) {
    super(EntityType.TEXT_DISPLAY);
    this.text = text;
    this.entityText = entityText;
    TextDisplayMeta meta = (TextDisplayMeta) getEntityMeta();
    meta.setBillboardRenderConstraints(AbstractDisplayMeta.BillboardConstraints.CENTER);
    meta.setBrightness(15, 15);
  }

  @Override
  public void updateNewViewer(net.minestom.server.entity.Player viewer) {
    super.updateNewViewer(viewer);
    sendLocalizedText(viewer);
  }

  @Override
  public void sendLocalizedText(net.minestom.server.entity.Player viewer) {
    entityText.showText(this, text, viewer);
  }
}
