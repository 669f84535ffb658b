// Compiled once for each instruction set. MASTERMIND_KERNELS names the table, which is the only
// symbol that the object may export.
#include "core/kernel/kernels.hpp"

#include "core/kernel/breadth_kernels.hpp"
#include "core/kernel/bundle_kernels.hpp"
#include "core/kernel/class_kernels.hpp"
#include "core/kernel/key_kernels.hpp"
#include "core/kernel/mark_kernels.hpp"
#include "core/kernel/mask_kernels.hpp"
#include "core/kernel/score_kernels.hpp"
#include "core/kernel/screen_kernels.hpp"
#include "core/kernel/search_kernels.hpp"
#include "core/kernel/split_kernels.hpp"
#include "core/kernel/table_kernels.hpp"
#include "core/kernel/weigh_kernels.hpp"

namespace mastermind::kernel {

const Kernels MASTERMIND_KERNELS{
    .lanes = wide::run_width,
    .transpose = transpose,
    .replies = replies,
    .replies_alike = wide::replies_alike,
    .overlaps = overlaps,
    .count_classes = count_classes,
    .split = split<uint16_t>,
    .split_large = split<uint32_t>,
    .find_rows = find_rows,
    .split_by_rows = split_by_rows,
    .best_merit = best_merit,
    .has_masks = has_masks,
    .mask_colors = mask_colors,
    .mask_overlaps = mask_overlaps,
    .split_by_masks = split_by_masks,
    .weigh = wide::weigh,
    .price = wide::price,
    .copy_lanes = wide::copy_lanes,
    .breadths = wide::breadths,
    .within = wide::within,
    .select = wide::select,
    .bound_classes = wide::bound_classes,
    .order_by_overlap = order_by_overlap,
    .count_bundles = wide::count_bundles,
    .weigh_counts = wide::weigh_counts,
    .summarize = wide::summarize,
    .group_classes = wide::group_classes,
    .take_census = wide::take_census,
    .sort_labels = wide::sort_labels,
    .hash_images = wide::hash_images,
    .guess_replies = guess_replies,
    .move_replies = move_replies,
    .count_overlaps = count_overlaps,
    .merits = merits,
    .tally = tally,
    .sum_costs = sum_costs,
    .fold = fold,
    .mark_numbers = mark_numbers,
    .split_marks = split_marks,
};

}  // namespace mastermind::kernel
