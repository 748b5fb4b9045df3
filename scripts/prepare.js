// npm runs this before it packs the project or installs it from git. pnpm runs it after every set-up too.
import { execSync } from 'node:child_process';

const { npm_config_user_agent: agent = '', npm_command: command } = process.env;
const isSetUp = agent.startsWith('pnpm') && !['pack', 'publish'].includes(command);
// What `npm pack` prints must be the tarball's name alone.
if (!isSetUp) execSync('npm run setup && npm run package', { stdio: ['ignore', 2, 2] });
