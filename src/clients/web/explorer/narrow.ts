/** Whether the panel lies below the map instead of beside it, as styles/story.css has it. */
export const isNarrow = () => matchMedia('(width < 56rem)').matches;
