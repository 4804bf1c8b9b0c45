/** How an add-on takes back what it has registered, with any system. Any thread. */
@NullMarked
package dev.sojourn.api.lifecycle;

import org.jspecify.annotations.NullMarked;
