package dev.sojourn.formats.jigsaw.pool;

import dev.sojourn.formats.jigsaw.processor.ProcessorList;
import dev.sojourn.formats.jigsaw.template.StructureTemplate;
import java.util.Optional;

/**
 * One template of a pool element, with its placement settings.
 *
 * @param skipsAir whether the template's air leaves the world as it is, as in a legacy element
 * @param waterlogging whether blocks placed in water are waterlogged; empty uses the structure's
 *     setting
 */
public record PoolElementTemplate(
    String templateId,
    StructureTemplate template,
    ProcessorList processors,
    boolean skipsAir,
    Optional<Boolean> waterlogging) {}
