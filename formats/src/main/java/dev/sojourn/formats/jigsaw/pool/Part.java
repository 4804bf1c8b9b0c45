package dev.sojourn.formats.jigsaw.pool;

import dev.sojourn.formats.jigsaw.processor.ProcessorList;
import dev.sojourn.formats.jigsaw.template.Template;
import java.util.Optional;

/**
 * One template of a pool element, with how it is to be placed.
 *
 * @param skipsAir whether the template's air leaves the world as it is, as in a legacy element
 * @param waterlogging whether blocks put into water take it in; empty leaves it to the structure
 */
public record Part(
    String templateId,
    Template template,
    ProcessorList processors,
    boolean skipsAir,
    Optional<Boolean> waterlogging) {}
