/** What writing, reading and drawing share. Not exported, and no part of the API. */
package org.hanoi.text.internal;
