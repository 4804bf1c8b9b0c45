package dev.sojourn.sites.type;

import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.NamespacedId;
import dev.sojourn.formats.document.Bind.Range;
import java.util.List;

/** The structures that can hold a site of this type. */
public record HostStructureRule(
    @Doc("Structure ids. Without any, only a marker makes such a site.") @NamespacedId
        List<String> structures,
    @Doc("Of two types that name a structure, the higher takes it.")
        @Range(min = -1000, max = 1000)
        @Default("0")
        int priority) {}
