import { Table } from "../table/table.js";
import { DefenderLayout } from "./layout.js";

new Table(DefenderLayout).start();
