package dev.sojourn.formats.jigsaw.pool;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.jigsaw.template.Block;
import dev.sojourn.formats.jigsaw.template.Connector;
import dev.sojourn.formats.jigsaw.template.Direction;
import dev.sojourn.formats.jigsaw.template.Rotation;
import dev.sojourn.formats.jigsaw.template.Template;
import dev.sojourn.formats.jigsaw.template.TemplateBuilder;
import java.util.List;

/**
 * An element of a template pool: templates that share an origin. A single element has one template
 * and a list element has several. A feature has a connector and no blocks, and a missing template
 * has neither. Elements are compared by identity.
 */
public final class Element {
  /** Ends the search at a connector. */
  public static final Element EMPTY = missing("empty");

  private final String name;
  private final List<Part> parts;
  private final Template shape;
  private final Box box;
  private final boolean rigid;

  private Element(String name, List<Part> parts, Template shape, Box box, boolean rigid) {
    this.name = name;
    this.parts = List.copyOf(parts);
    this.shape = shape;
    this.box = box;
    this.rigid = rigid;
  }

  static Element single(Part part, boolean rigid) {
    Template template = part.template();
    return new Element(part.templateId(), List.of(part), template, template.box(), rigid);
  }

  /** Only the first member supplies connectors. */
  static Element list(List<Element> members, boolean rigid) {
    return new Element(
        members.getFirst().name,
        members.stream().flatMap(member -> member.parts.stream()).toList(),
        members.getFirst().shape,
        members.stream().map(member -> member.box).reduce(Box::union).orElseThrow(),
        rigid);
  }

  static Element feature(boolean rigid) {
    Connector bottom =
        new Connector(
            BlockPos.ORIGIN,
            Direction.DOWN,
            Direction.SOUTH,
            "minecraft:bottom",
            Connector.NOTHING,
            Connector.NOTHING,
            true,
            Block.VOID,
            0,
            0);
    Template shape = oneCell().connector(bottom).build();
    return new Element("feature", List.of(), shape, shape.box(), rigid);
  }

  static Element missing(String templateId) {
    Template shape = oneCell().build();
    return new Element(templateId, List.of(), shape, shape.box(), true);
  }

  private static TemplateBuilder oneCell() {
    return new TemplateBuilder(new BlockPos(1, 1, 1));
  }

  /** The id of its first template, or {@code feature}. */
  public String name() {
    return name;
  }

  /** What it places, in order. */
  public List<Part> parts() {
    return parts;
  }

  /** False if it follows the terrain. */
  public boolean isRigid() {
    return rigid;
  }

  /** Its box after a turn, with its origin at 0,0,0. */
  public Box box(Rotation rotation) {
    return rotation.turn(box);
  }

  public int height() {
    return box.maxY() + 1;
  }

  public List<Connector> connectors(Rotation rotation) {
    return shape.connectors(rotation);
  }

  @Override
  public String toString() {
    return name;
  }
}
