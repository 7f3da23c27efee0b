/* SPDX-License-Identifier: GPL-2.0 */
/* ELF files of a profile's units.  A file is used only if its build ID matches. */
#ifndef TYPEPROF_USER_PROFILE_IMAGE_H
#define TYPEPROF_USER_PROFILE_IMAGE_H

#include "profile/profile.h"

/* Make the files of --vmlinux known; dies if one is not an ELF file with a build ID. */
void tp_offer_images(const GPtrArray *paths);
/* Dies if one of them is not a unit of @profile. */
void tp_check_images(const struct tp_profile *profile);

bool tp_image_was_offered(const struct tp_unit *unit);

/* The path of such a file, or of one from a debug package; else NULL. */
char *tp_find_image(const struct tp_profile *profile, const struct tp_unit *unit);

/* The types in that file of a module, which continue @base; else NULL. */
const struct btf *tp_offered_module_btf(const struct tp_unit *unit, const struct btf *base);

/* A tp_btf_finder that looks in the files of --vmlinux. */
const struct btf *tp_find_image_btf(const struct tp_unit *unit, const struct tp_unit *vmlinux);

#endif
