import styles from './NoMenu.module.css';

/** Goes just before a page's `main`. It hides the site's menu, which leads to the finished games. */
export const NoMenu = () => <span hidden className={styles.mark} />;
