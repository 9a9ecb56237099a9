import { Table } from "../table/table.js";
import { UnoLayout } from "./layout.js";

new Table(UnoLayout).start();
