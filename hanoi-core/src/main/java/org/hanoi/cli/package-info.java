/** The jar's command line. Not exported. Start at {@link Main}. */
package org.hanoi.cli;
