package dev.sojourn.minestom.prop;

import dev.sojourn.core.text.Message;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.metadata.display.AbstractDisplayMeta;
import net.minestom.server.entity.metadata.display.TextDisplayMeta;

/** Floating text that faces each viewer, in their language. */
final class Label extends Display implements Captions.Captioned {
  private final Message text;
  private final Captions captions;

  Label(Message text, Captions captions) {
    super(EntityType.TEXT_DISPLAY);
    this.text = text;
    this.captions = captions;
    TextDisplayMeta meta = (TextDisplayMeta) getEntityMeta();
    meta.setBillboardRenderConstraints(AbstractDisplayMeta.BillboardConstraints.CENTER);
    meta.setBrightness(15, 15);
  }

  @Override
  public void updateNewViewer(net.minestom.server.entity.Player viewer) {
    super.updateNewViewer(viewer);
    caption(viewer);
  }

  @Override
  public void caption(net.minestom.server.entity.Player viewer) {
    captions.showText(this, text, viewer);
  }
}
