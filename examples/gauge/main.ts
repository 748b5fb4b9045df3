import { mountApp } from 'warpboard/react';
import 'warpboard/style.css';
import { gauge, gaugePlugin } from './gauge';

mountApp(document.getElementById('app')!, { elements: [gauge], plugins: [gaugePlugin] });
