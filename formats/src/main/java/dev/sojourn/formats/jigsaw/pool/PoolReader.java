package dev.sojourn.formats.jigsaw.pool;

import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.jigsaw.chance.Weighted;
import dev.sojourn.formats.jigsaw.processor.ProcessorList;
import dev.sojourn.formats.jigsaw.processor.ProcessorReader;
import dev.sojourn.formats.jigsaw.template.Connector;
import dev.sojourn.formats.jigsaw.template.Template;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a file of {@code worldgen/template_pool}. */
public final class PoolReader {
  private static final int MAX_WEIGHT = 150;

  private final Map<String, Template> templates;
  private final Set<String> templateIds;
  private final Set<String> pools;
  private final ProcessorReader processors;

  /**
   * A reader for one stack of packs.
   *
   * @param templateIds also those that failed to load, which need no second message
   */
  public PoolReader(
      Map<String, Template> templates,
      Set<String> templateIds,
      Set<String> pools,
      ProcessorReader processors) {
    this.templates = templates;
    this.templateIds = templateIds;
    this.pools = pools;
    this.processors = processors;
  }

  public Pool read(Node root) {
    Node fallback = root.lenient().ignore("name").get("fallback");
    return new Pool(
        new Weighted<>(root.get("elements").list(this::choice).required()),
        reference(fallback, fallback.id().or(Connector.NOTHING), pools));
  }

  /** Returns the pool's id, and adds a warning at {@code where} if there is no such pool. */
  static String reference(Node where, String pool, Set<String> pools) {
    if (where.isPresent() && !pool.equals(Connector.NOTHING) && !pools.contains(pool)) {
      where.warn("No pack has the pool " + pool + ", so it is skipped." + Names.hint(pool, pools));
    }
    return pool;
  }

  private Weighted.Choice<Element> choice(Node node) {
    return new Weighted.Choice<>(
        element(node.get("element")), node.get("weight").clampedInteger(1, MAX_WEIGHT).or(1));
  }

  private Element element(Node node) {
    Node typeNode = node.get("element_type");
    String type = Ids.brief(typeNode.id().required());
    boolean rigid =
        node.get("projection").oneOf(Map.of("rigid", true, "terrain_matching", false)).or(true);
    return switch (type) {
      case "empty_pool_element" -> Element.EMPTY;
      case "feature_pool_element" -> {
        node.ignore("feature");
        yield Element.feature(rigid);
      }
      case "single_pool_element" -> single(node, false, rigid);
      case "legacy_single_pool_element" -> single(node, true, rigid);
      case "list_pool_element" ->
          Element.list(
              node.get("elements")
                  .list(this::element)
                  .check(members -> !members.isEmpty(), "needs at least one element")
                  .required(),
              rigid);
      default -> {
        boolean located = node.get("location").isPresent();
        typeNode.warn(
            "The element type %s is not supported, so it is %s."
                .formatted(type, located ? "read as a single element" : "never placed"));
        if (located) {
          yield single(node, false, rigid);
        }
        node.foreign();
        yield Element.missing(type);
      }
    };
  }

  private Element single(Node node, boolean skipsAir, boolean rigid) {
    Node location = node.get("location");
    String id = location.id().required();
    ProcessorList list = processors.resolve(node.get("processors"));
    Optional<Boolean> waterlogging =
        StructureReader.waterlogging(node.get("override_liquid_settings"));
    Template template = templates.get(id);
    if (template != null) {
      return Element.single(new Part(id, template, list, skipsAir, waterlogging), rigid);
    }
    if (location.isPresent() && !templateIds.contains(id)) {
      location.warn(
          "No pack has the template %s, so it is never placed.%s"
              .formatted(id, Names.hint(id, templateIds)));
    }
    return Element.missing(id);
  }
}
